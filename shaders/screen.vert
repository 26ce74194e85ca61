#version 330 core
// One triangle that covers the viewport.
uniform vec2 u_shift; // 0 unless it is set

out vec2 v_uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    v_uv = corner - u_shift;
    gl_Position = vec4(corner * 2.0 - 1.0, 1.0, 1.0);
}
