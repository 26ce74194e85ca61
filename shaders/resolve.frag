#version 330 core
// Averages the samples. Mesa would compile its own blit anew at every start; this one it caches.
uniform sampler2DMS u_picture;

out vec4 f_colour;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    f_colour = 0.25 * (texelFetch(u_picture, pixel, 0) + texelFetch(u_picture, pixel, 1)
                     + texelFetch(u_picture, pixel, 2) + texelFetch(u_picture, pixel, 3));
}
