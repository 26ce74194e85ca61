#version 330 core
// Puts the cached picture on the screen. The flip must stay in this shader: Mesa 22 has a short cut
// for one that only copies, and swaps red and blue in it.
uniform sampler2D u_picture;
uniform sampler2D u_bloom;
uniform vec4 u_veil;
uniform vec3 u_spot; // its place, and its strength
uniform bool u_flip;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec2 uv = v_uv;
#ifdef SPOT
    vec2 arm = uv - u_spot.xy;
    uv -= arm * 0.035 * u_spot.z;
#endif
    uv.y = u_flip ? 1.0 - uv.y : uv.y;
    vec4 picture = texture(u_picture, uv);
    vec3 colour = picture.rgb;
#ifdef BLOOM
    // What glows is bright already, and more would wash it out.
    float around = 1.0 - min(5.0 * picture.a, 0.9);
    colour += texture(u_bloom, uv).rgb * 1.7 * around * (1.0 - colour);
#endif
#ifdef SPOT
    colour *= 1.0 + u_spot.z * (0.12 - 0.72 * smoothstep(0.04, 0.24, dot(arm, arm)));
#endif
#ifdef VEIL
    colour = mix(colour, u_veil.rgb, u_veil.a);
#endif
    f_colour = vec4(colour, 1.0);
}
