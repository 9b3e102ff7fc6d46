"""A package, so that its modules can share a browser that ends with them."""
