// A value from 0 to 1 that differs from pixel to pixel without clumping.
float pixel_noise() {
    vec2 cell = gl_FragCoord.xy * vec2(0.7548777, 0.5698403); // steps of the plastic number
    return fract(cell.x + cell.y);
}

// Hides the bands that eight bits leave in a slow gradient.
vec3 dither(vec3 colour) {
    return colour + (pixel_noise() - 0.5) * (1.5 / 255.0);
}
