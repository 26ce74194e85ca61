#version 330 core
// The last frame of the scene before, fading away.
uniform sampler2D u_picture;
uniform float u_opacity;

out vec4 f_colour;

void main() {
    f_colour = vec4(texelFetch(u_picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0) * u_opacity;
}
