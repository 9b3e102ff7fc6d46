#!/usr/bin/env python3
from liarsdice_api.cli import main

if __name__ == "__main__":
    main()
