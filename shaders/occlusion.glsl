// How much of this pixel the cached still layer leaves open to something that moves.
#ifdef LIVE
uniform sampler2DMS u_still_depth;
uniform ivec2 u_nudge;

float unoccluded() {
    ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) - u_nudge, ivec2(0), textureSize(u_still_depth) - 1);
#ifdef ONE_SAMPLE
    vec4 still = texelFetch(u_still_depth, pixel, 0).rrrr;
#else
    vec4 still = vec4(
        texelFetch(u_still_depth, pixel, 0).r, texelFetch(u_still_depth, pixel, 1).r,
        texelFetch(u_still_depth, pixel, 2).r, texelFetch(u_still_depth, pixel, 3).r);
#endif
    // The samples lie off the pixel's centre, so allow for this surface's slope.
    return dot(step(gl_FragCoord.z - 0.5 * fwidth(gl_FragCoord.z), still), vec4(0.25));
}
#else
float unoccluded() { return 1.0; }
#endif
