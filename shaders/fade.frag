#version 330 core
// The last frame of the scene before, fading away.
uniform sampler2D u_picture;
uniform float u_opacity;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    f_colour = vec4(texture(u_picture, v_uv).rgb, 1.0) * u_opacity;
}
