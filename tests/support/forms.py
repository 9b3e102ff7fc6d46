"""A page's form, filled in as a browser would."""

from html.parser import HTMLParser


class Form(HTMLParser):
    """`values` is what would be sent untouched, and `offered` what a person can change."""

    def __init__(self, page):
        super().__init__()
        self.values, self.offered = {}, set()
        self._open = None
        self.feed(page[page.index('id="content"') :])

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        kind, name = given.get("type", tag), given.get("name")
        if tag == "option" and "selected" in given:
            self.values[self._open].append(given["value"])
        if tag not in ("input", "select", "textarea") or kind == "submit" or not name:
            return
        sent = self.values.setdefault(name, [])
        if kind != "hidden":
            self.offered.add(name)
        if tag != "input":
            self._open = name
        elif kind not in ("checkbox", "radio"):
            sent.append(given.get("value", ""))
        elif "checked" in given:
            sent.append(given.get("value", "on"))

    def handle_data(self, text):
        if self._open and self.lasttag == "textarea":
            self.values[self._open].append(text.removeprefix("\n"))

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None

    def with_changes(self, **changes):
        assert changes.keys() <= self.offered
        return {
            name: value for name, value in (self.values | changes).items() if value is not False
        }
