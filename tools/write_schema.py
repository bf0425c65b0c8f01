"""Writes the JSON Schema of a scene's file, from the models."""

import json
from pathlib import Path

from rpgcore.files.schema import json_schema

path = Path(__file__).parent.parent / "docs" / "scene.schema.json"
path.write_text(json.dumps(json_schema(), indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
