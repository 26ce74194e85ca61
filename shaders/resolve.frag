#version 330 core
// Averages the samples. Mesa would compile its own blit anew at every start; this one it caches.
uniform sampler2DMS u_picture;
uniform bool u_flip;
uniform float u_least_alpha; // 1 where the picture goes to the window as it is

out vec4 f_colour;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    if (u_flip) pixel.y = textureSize(u_picture).y - 1 - pixel.y;
    f_colour = 0.25 * (texelFetch(u_picture, pixel, 0) + texelFetch(u_picture, pixel, 1)
                     + texelFetch(u_picture, pixel, 2) + texelFetch(u_picture, pixel, 3));
    f_colour.a = max(f_colour.a, u_least_alpha);
}
