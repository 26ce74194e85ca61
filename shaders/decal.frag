#version 330 core
#define ONE_SAMPLE // decals are large, and seldom end at an edge in front of them
#include "occlusion.glsl"

uniform sampler2D u_atlas;

in vec2 v_place;
flat in vec4 v_colour;
flat in vec4 v_shape;
out vec4 f_colour;

void main() {
    float cover;
#ifdef BLOBS // They are large and many, and a software renderer pays for every branch.
    vec2 beyond = max(abs(v_place) - v_shape.yz, 0.0) / (1.0 - v_shape.yz); // yz: the solid core
    float inside = max(1.0 - dot(beyond, beyond), 0.0);
    cover = inside * inside * inside;
#elif defined(RINGS) // yzw: the radius, the half width and the softness
    float soft = max(v_shape.w, 0.7 * length(dFdx(v_place)));
    cover = smoothstep(-soft, soft, v_shape.z - abs(length(v_place) - v_shape.y));
#elif defined(TILES) // yzw: the corner radius, the edge's width and the opacity within
    float pixel = length(dFdx(v_place));
    float outside = length(max(abs(v_place) - 0.95 + v_shape.y, 0.0)) - v_shape.y;
    float edge = smoothstep(-pixel, pixel, outside + v_shape.z);
    cover = smoothstep(-pixel, pixel, -outside) * mix(v_shape.w, 1.0, edge);
#else
    cover = textureLod(u_atlas, v_place / vec2(textureSize(u_atlas, 0)), 0.0).r;
#endif
    f_colour = v_colour * cover * unoccluded();
}
