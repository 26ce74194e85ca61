#version 330 core
#include "occlusion.glsl"

uniform sampler2D u_atlas;

in vec2 v_place;
flat in vec4 v_colour;
flat in vec3 v_blob;
out vec4 f_colour;

void main() {
    float cover;
    if (v_blob.x < 0.0) {
        vec2 beyond = max(abs(v_place) - v_blob.yz, 0.0) / (1.0 - v_blob.yz);
        float inside = max(1.0 - dot(beyond, beyond), 0.0);
        cover = inside * inside * inside;
    } else {
        cover = textureLod(u_atlas, v_place / vec2(textureSize(u_atlas, 0)), 0.0).r;
    }
    f_colour = v_colour * cover * unoccluded();
}
