#version 330 core
// A mesh as the key lamp sees it.
uniform mat4 u_shadow;

in vec3 a_position;
in mat4 i_pose;

void main() {
    gl_Position = u_shadow * i_pose * vec4(a_position, 1.0);
}
