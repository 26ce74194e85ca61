#version 330 core
// Puts the cached picture on the screen. Most frames need only the first line of main.
uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform vec4 u_veil;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec3 colour = texture(u_picture, v_uv).rgb;
#ifdef BLOOM
    colour += texture(u_bloom, v_uv).rgb * 0.9 * (1.0 - colour);
#endif
#ifdef VEIL
    colour = mix(colour, u_veil.rgb, u_veil.a);
#endif
    f_colour = vec4(colour, 1.0);
}
