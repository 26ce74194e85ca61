#version 330 core
// A pool of light on a wall, with a faint harlequin paper if asked for.
#include "dither.glsl"

uniform vec3 u_inner;
uniform vec3 u_outer;
uniform vec2 u_centre;
uniform vec2 u_size; // logical pixels
uniform float u_pattern;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec2 offset = (v_uv - u_centre) * u_size / mix(u_size, vec2(max(u_size.x, u_size.y)), 0.5);
    float light = exp(-5.5 * dot(offset, offset));

    vec2 paper = (v_uv - 0.5) * u_size / vec2(72.0, 112.0);
    vec2 across = abs(fract(paper) - 0.5);
    float diamond = smoothstep(0.49, 0.51, across.x + across.y);
    vec3 colour = mix(u_outer, u_inner, light) * (1.0 + u_pattern * (diamond - 0.5));
    f_colour = vec4(dither(colour), 0.0);
}
