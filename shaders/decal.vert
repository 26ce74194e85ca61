#version 330 core
// A flat, unlit square in the world: a label, a blob shadow, a ring, a tile or a halo.
uniform mat4 u_clip;

in vec3 a_position;
in mat4 i_pose;
in vec4 i_colour;  // premultiplied sRGB
in vec4 i_surface; // a place in the atlas, or a negative shape and its measures (see decal.frag)

out vec2 v_place;
flat out vec4 v_colour;
flat out vec4 v_shape;

void main() {
    vec2 corner = vec2(a_position.x + 0.5, 0.5 - a_position.y);
    v_place = i_surface.x < 0.0 ? a_position.xy * 2.0 : i_surface.xy + corner * i_surface.zw;
    v_colour = i_colour;
    v_shape = i_surface;
    gl_Position = u_clip * i_pose * vec4(a_position, 1.0);
}
