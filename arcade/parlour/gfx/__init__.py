"""Drawing: plain descriptions of a frame, and the OpenGL renderer that shows them."""
