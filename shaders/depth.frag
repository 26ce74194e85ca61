#version 330 core
// The shadow map needs only depth.
void main() {}
