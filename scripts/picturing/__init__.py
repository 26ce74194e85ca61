"""Small pictures of 3D things, for places where a stage would be an opaque rectangle."""
