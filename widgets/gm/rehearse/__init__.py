"""How hard a scene is."""
