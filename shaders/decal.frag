#version 330 core
#define ONE_SAMPLE // decals are large, and seldom end at an edge in front of them
#include "occlusion.glsl"

uniform sampler2D u_atlas;

in vec2 v_place;
flat in vec4 v_colour;
flat in vec4 v_shape;
out vec4 f_colour;

const float BLOB = -1.0; // then the half size of its solid core
const float RING = -2.0; // then its radius, its half width and its softness

void main() {
    float cover;
    float from_ring = abs(length(v_place) - v_shape.y) - v_shape.z;
    float soft = max(v_shape.w, 0.7 * length(dFdx(v_place)));
    if (v_shape.x == BLOB) {
        vec2 beyond = max(abs(v_place) - v_shape.yz, 0.0) / (1.0 - v_shape.yz);
        float inside = max(1.0 - dot(beyond, beyond), 0.0);
        cover = inside * inside * inside;
    } else if (v_shape.x == RING) {
        cover = smoothstep(-soft, soft, -from_ring);
    } else {
        cover = textureLod(u_atlas, v_place / vec2(textureSize(u_atlas, 0)), 0.0).r;
    }
    f_colour = v_colour * cover * unoccluded();
}
