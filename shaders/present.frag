#version 330 core
// Puts the cached picture on the screen, with its bloom where there is any.
uniform sampler2D u_picture;
uniform ivec2 u_nudge;
#ifdef BLOOM
uniform sampler2D u_bloom;
in vec2 v_uv;
#endif

out vec4 f_colour;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - u_nudge;
    vec3 colour = texelFetch(u_picture, clamp(pixel, ivec2(0), textureSize(u_picture, 0) - 1), 0).rgb;
#ifdef BLOOM
    colour += texture(u_bloom, v_uv).rgb * 0.9 * (1.0 - colour);
#endif
    f_colour = vec4(colour, 1.0);
}
