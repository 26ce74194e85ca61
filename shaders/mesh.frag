#version 330 core
// A lit surface with its finish. With BY_CORNER the vertex shader has done the lighting.
#include "dither.glsl"
#include "occlusion.glsl"

flat in vec4 v_surface;
out vec4 f_colour;

#ifdef BY_CORNER
noperspective in vec3 v_colour;

vec3 surface_colour() { return v_colour; }
#else
#include "finishes.glsl"
#include "lighting.glsl"

in vec3 v_position;
centroid in vec3 v_normal;
centroid in vec4 v_albedo;
#ifndef PLASTIC
in vec3 v_solid;
#endif

#ifdef SHADOWS
uniform sampler2DShadow u_shadow_map;
in vec3 v_shadow;
flat in float v_shadowing;

float key_visibility() {
    const int TAPS = 16;
    const float RADIUS = 0.0042;
    // Tilt the taps with the surface, or a slope would shade itself.
    vec3 plane = cross(dFdx(v_shadow), dFdy(v_shadow));
    vec2 slope = clamp(-plane.xy / (plane.z + 1e-20), -1.5, 1.5);
    float start = 6.2832 * pixel_noise();
    vec2 arm = vec2(cos(start), sin(start));
    float lit = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 offset = arm * RADIUS * sqrt((float(i) + 0.5) / float(TAPS));
        float depth = min(v_shadow.z + dot(slope, offset) - 0.0006, 1.0);
        lit += texture(u_shadow_map, vec3(v_shadow.xy + offset, depth));
        arm = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * arm; // the golden angle
    }
    vec2 edge = abs(v_shadow.xy - 0.5);
    float depth = v_shadowing * (1.0 - smoothstep(0.47, 0.5, max(edge.x, edge.y)));
    return mix(1.0, lit / float(TAPS), depth);
}
#else
float key_visibility() { return 1.0; }
#endif

vec3 surface_colour() {
    vec3 albedo = v_albedo.rgb, n = normalize(v_normal);
#if defined(WOOD)
    albedo *= wood(v_solid);
#elif defined(FELT)
    albedo *= felt(v_solid);
#elif defined(OPAL)
    albedo *= opal(v_solid, n);
#elif defined(WALNUT)
    float height = walnut(v_solid);
    height = mix(1.0, height, smoothstep(0.06, 0.2, abs(v_solid.x))); // smooth along the seam
    albedo *= mix(vec3(0.42, 0.34, 0.28), vec3(1.08), height);
    n = bumped(n, v_position, 0.03 * height);
#endif
    float lit = key_visibility();
    return dither(shade(v_position, n, fwidth(n), albedo, v_albedo.a, v_surface.xyz, lit));
}
#endif

void main() {
#ifdef GLASS
    f_colour = glass(v_position, normalize(v_normal), v_albedo.rgb) * v_surface.w * unoccluded();
#elif defined(BLENDED)
    vec3 colour = surface_colour();
    float cover = v_surface.w * unoccluded();
    if (cover == 0.0) discard;
    f_colour = vec4(colour, 1.0) * cover;
#else
    f_colour = vec4(surface_colour(), v_surface.y); // the bloom reads the glow from the alpha
#endif
}
