#version 330 core
// A rectangle of the interface. Lengths are device pixels from the top left.
uniform vec2 u_window;
uniform vec4 u_veil;
uniform bool u_flip;

in vec4 i_bounds; // the pixels to cover
in vec4 i_shape;  // the rounded box, or a glyph's place in the atlas
in vec4 i_top;
in vec4 i_bottom;
in vec4 i_style;  // corner radius (negative for a glyph), softness (1 for a glyph of light), stroke, angle

noperspective out vec2 v_place;
noperspective out vec4 v_colour;
flat out vec2 v_half;
flat out vec3 v_style;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 arm = (corner - 0.5) * i_bounds.zw;
    vec2 centre = i_bounds.xy + 0.5 * i_bounds.zw;
    v_half = 0.5 * i_shape.zw;
    v_place = i_style.x < 0.0 ? i_shape.xy + corner * i_shape.zw
                              : centre + arm - i_shape.xy - v_half;
    vec4 colour = mix(i_top, i_bottom, corner.y);
    v_colour = vec4(mix(colour.rgb, u_veil.rgb, u_veil.a) * colour.a, colour.a);
    if (i_style.x < 0.0 && i_style.y > 0.0) v_colour = vec4(colour.rgb * colour.a * (1.0 - u_veil.a), 0.0);
    v_style = i_style.xyz;

    float c = cos(i_style.w), s = sin(i_style.w);
    vec2 pixel = centre + mat2(c, s, -s, c) * arm;
    gl_Position = vec4((pixel / u_window * 2.0 - 1.0) * vec2(1.0, u_flip ? 1.0 : -1.0), 0.0, 1.0);
}
