#version 330 core
// Rounded boxes as distance fields, and glyphs from the atlas.
uniform sampler2D u_atlas;

noperspective in vec2 v_place;
noperspective in vec4 v_colour;
flat in vec2 v_half;
flat in vec3 v_style;
out vec4 f_colour;

void main() {
    float radius = v_style.x, softness = v_style.y, stroke = v_style.z;
    float cover;
    if (radius < 0.0) {
        cover = texelFetch(u_atlas, ivec2(v_place), 0).r;
    } else {
        vec2 q = abs(v_place) - v_half + radius;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
        if (stroke > 0.0) outside = abs(outside + 0.5 * stroke) - 0.5 * stroke;
        if (stroke < 0.0) outside = -outside;
        cover = smoothstep(-softness, softness, -outside);
    }
    f_colour = v_colour * cover;
}
