#version 330 core
// A flat, unlit square in the world: a label, a blob shadow, a ring, a tile or a halo.
uniform mat4 u_clip;
uniform mat4 u_view;

in vec3 a_position;
in vec4 a_paint;
in mat4 i_pose;
in vec4 i_colour;  // premultiplied sRGB
in vec4 i_surface; // a place in the atlas, or a negative shape and its measures (see decal.frag)

out vec2 v_place;
flat out vec4 v_colour;
flat out vec4 v_shape;

void main() {
    vec2 place = a_position.xy;
#ifdef RINGS // The empty middle is left out.
    float hole = max(i_surface.y - i_surface.z - max(i_surface.w, 0.06), 0.0);
    place *= mix(1.0, 2.0 * hole, a_paint.a);
#endif
    vec2 corner = vec2(place.x + 0.5, 0.5 - place.y);
    v_place = i_surface.x < 0.0 ? place * 2.0 : i_surface.xy + corner * i_surface.zw;
    v_colour = i_colour;
#ifdef DECALS // Seen almost edge on, a label would break into speckles.
    v_colour *= smoothstep(0.1, 0.3, abs(normalize(mat3(u_view) * i_pose[2].xyz).z));
#endif
    v_shape = i_surface;
    gl_Position = u_clip * i_pose * vec4(place, 0.0, 1.0);
}
