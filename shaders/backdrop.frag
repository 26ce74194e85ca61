#version 330 core
// A room, or a pool of light on a wall with a faint harlequin paper, and a sunburst if asked for.
#include "dither.glsl"

uniform sampler2D u_picture;
uniform vec3 u_inner;
uniform vec3 u_outer;
uniform vec3 u_dye;
uniform vec2 u_centre;
uniform vec2 u_size; // logical pixels
uniform float u_pattern;
uniform vec2 u_rays; // their strength, and their turn in radians
uniform bool u_flip;
uniform float u_least_alpha; // as in resolve.frag

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec2 uv = vec2(v_uv.x, u_flip ? 1.0 - v_uv.y : v_uv.y);
#ifdef ROOM
    vec3 colour = texture(u_picture, 0.5 + (uv - 0.5) * vec2(1.0, -1.0) * u_size / max(u_size.x, u_size.y)).rgb;
    float cloth = clamp(5.0 * (colour.b - colour.r), 0.0, 1.0);
#ifdef DYE
    const float LIT = 0.8; // the green of the teal in full light
    cloth = smoothstep(-0.1, 0.15, colour.g - colour.r) * smoothstep(-0.1, 0.1, colour.b - colour.r);
    colour = mix(colour, u_dye * colour.g / LIT, cloth);
#endif
#else
    const float cloth = 1.0;
    vec2 offset = (uv - u_centre) * u_size / mix(u_size, vec2(max(u_size.x, u_size.y)), 0.5);
    float light = exp(-5.5 * dot(offset, offset));

    vec2 paper = (uv - 0.5) * u_size / vec2(72.0, 112.0);
    vec2 across = abs(fract(paper) - 0.5);
    float diamond = smoothstep(0.49, 0.51, across.x + across.y);
    vec3 colour = mix(u_outer, u_inner, light) * (1.0 + u_pattern * (diamond - 0.5));
#endif
#ifdef RAYS
    const float COUNT = 14.0;
    vec2 arm = (uv - u_centre) * u_size;
    float reach = length(arm);
    float wave = sin(COUNT * (atan(arm.y, arm.x + 1e-6) + u_rays.y));
    float ray = clamp(0.5 + wave * reach / (3.0 * COUNT), 0.0, 1.0); // an edge three pixels wide
    colour = mix(colour, u_inner, u_rays.x * ray * cloth * smoothstep(20.0, 260.0, reach));
#endif
    f_colour = vec4(dither(colour), u_least_alpha);
}
