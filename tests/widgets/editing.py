"""Opens a scene in the GM's editor, and reads what is stored without the editor's own helpers."""

import widgets
from tests.widgets.reader import Reader


def editor(scene, language="en"):
    return Reader(widgets.GmTable([scene], language)).press(f"example:{scene.id}", "tab:build")


def stored(reader):
    return reader.view.thing.setup


def leaves(value, path=()):
    """Each value by its path, in which an item of a list goes by its id if it has one."""
    if hasattr(type(value), "model_fields") and not hasattr(value, "en"):
        value = dict(value)
    elif isinstance(value, tuple) and (
        not value or path[-1] in ("compels", "endings") or hasattr(value[0], "id")
    ):
        value = {getattr(one, "id", at): one for at, one in enumerate(value)}
    if not isinstance(value, dict):
        return {path: value}
    return {at: leaf for name, one in value.items() for at, leaf in leaves(one, (*path, str(name))).items()}
