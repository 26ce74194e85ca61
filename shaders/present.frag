#version 330 core
// Puts the cached picture on the screen. The flip must stay in this shader: Mesa 22 has a short cut
// for one that only copies, and swaps red and blue in it.
uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform vec4 u_veil;
uniform bool u_flip;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec2 uv = vec2(v_uv.x, u_flip ? 1.0 - v_uv.y : v_uv.y);
    vec4 picture = texture(u_picture, uv);
    vec3 colour = picture.rgb;
#ifdef BLOOM
    // What glows is bright already, and more would wash it out.
    float around = 1.0 - min(5.0 * picture.a, 0.9);
    colour += texture(u_bloom, uv).rgb * 1.7 * around * (1.0 - colour);
#endif
#ifdef VEIL
    colour = mix(colour, u_veil.rgb, u_veil.a);
#endif
    f_colour = vec4(colour, 1.0);
}
