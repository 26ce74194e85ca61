#version 330 core
// Three lamps and a sky, in linear light: a warm key, a cool fill and a rim.
#include "dither.glsl"
#include "occlusion.glsl"
#include "finishes.glsl"

uniform vec3 u_key; // towards the key lamp
uniform vec3 u_up;
uniform float u_perspective;
uniform vec4 u_subject; // its centre, and one over its radius

in vec3 v_position;
centroid in vec3 v_normal;
centroid in vec4 v_albedo;
flat in vec3 v_surface;
#ifndef PLASTIC
in vec3 v_solid;
#endif
out vec4 f_colour;

const vec3 KEY = vec3(1.0, 0.92, 0.80) * 1.16;
const vec3 FILL = vec3(0.50, 0.62, 0.95) * 0.20;
const vec3 RIM = vec3(0.75, 0.85, 1.0) * 0.55;
const vec3 SKY = vec3(0.27, 0.28, 0.33);
const vec3 GROUND = vec3(0.085, 0.07, 0.065);
const vec3 TO_FILL = vec3(0.78, -0.10, 0.62);
const vec3 TO_RIM = vec3(0.72, 0.58, -0.38);

#ifdef SHADOWS
uniform sampler2DShadow u_shadow_map;
in vec3 v_shadow;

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
    return mix(lit / float(TAPS), 1.0, smoothstep(0.47, 0.5, max(edge.x, edge.y)));
}
#else
float key_visibility() { return 1.0; }
#endif

// What a mirror would show: a dim room, a soft box around the key lamp, and a window behind
// the player, which lays a sheen across faces that are flat on.
vec3 room(vec3 direction, float lit) {
    float box = smoothstep(0.35, 0.97, dot(direction, u_key));
    float window = 1.0 - smoothstep(0.02, 0.1, abs(0.75 * direction.x - 0.66 * direction.y - 0.2));
    return mix(GROUND, SKY * 1.6, smoothstep(-0.4, 0.7, dot(direction, u_up)))
        + KEY * 1.7 * box * box * lit + vec3(1.1, 2.2, 3.0) * window * max(direction.z, 0.0);
}

// Bright colours roll off instead of clipping.
vec3 to_display(vec3 light) {
    vec3 over = max(light - 0.75, 0.0);
    vec3 root = sqrt(min(light, 0.75) + 0.25 * over / (over + 0.25));
    return root * (1.138 - 0.138 * root); // close to the power 1 / 2.2, and far cheaper on a CPU
}

void main() {
    float gloss = v_surface.x, glow = v_surface.y;
    vec3 albedo = v_albedo.rgb;
#if defined(WOOD)
    albedo *= wood(v_solid);
#elif defined(FELT)
    albedo *= felt(v_solid);
#endif
    vec3 n = normalize(v_normal);
#ifdef WALNUT
    float height = walnut(v_solid);
    height = mix(1.0, height, smoothstep(0.06, 0.2, abs(v_solid.x))); // smooth along the seam
    albedo *= mix(vec3(0.42, 0.34, 0.28), vec3(1.08), height);
    n = bumped(n, v_position, 0.03 * height);
#endif
    vec3 to_eye = normalize(mix(vec3(0.0, 0.0, 1.0), -v_position, u_perspective));
    float grazing = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
#ifdef OPAL
    albedo *= opal(v_solid, n);
#endif
    float lit = key_visibility();
    // The key lamp is near enough to fall off across the subject.
    vec3 across = (v_position - u_subject.xyz) * u_subject.w;
    float key = max(dot(n, u_key), 0.0) * clamp(1.0 + 0.42 * dot(across, u_key), 0.6, 1.3);

    vec3 diffuse = KEY * key * lit + FILL * max(dot(n, TO_FILL), 0.0)
        + mix(GROUND, SKY, 0.5 + 0.5 * dot(n, u_up));
    float facing = max(dot(n, normalize(u_key + to_eye)), 0.0);
    // Where the surface turns within a pixel, a tight highlight would break into sparkles.
    vec3 turn = fwidth(n);
    float spread = 1.0 / (1.0 + 26.0 * dot(turn, turn));
    float highlight = exp((facing - 1.0) * (4.0 + 130.0 * gloss * gloss * spread)) * spread;
    // A flat face would catch it all over at once, and flash white.
    float curved = mix(0.07, 1.0, smoothstep(0.0, 0.012, length(turn)));
    highlight *= curved * min(4.0 * key, 1.0) * lit;
    float fresnel = 0.025 + 0.24 * grazing * grazing * grazing * grazing;
    vec3 mirror = room(reflect(-to_eye, n), lit);
    vec3 rim = RIM * max(dot(n, TO_RIM), 0.0) * grazing;
#ifdef METAL
    vec3 light = albedo * (0.35 * diffuse + 0.7 * mirror + rim) + KEY * highlight * gloss;
#else
    vec3 shine = mirror * fresnel + KEY * highlight * 0.9 * gloss + 0.25 * rim * grazing;
    vec3 light = albedo * (diffuse + rim) + shine * gloss * v_albedo.a;
#endif
    vec3 colour = dither(to_display(light + (albedo * 0.7 + 0.015) * v_albedo.a * glow));

#ifdef BLENDED
    float cover = v_surface.z * unoccluded();
    if (cover == 0.0) discard;
    f_colour = vec4(colour, 1.0) * cover;
#else
    f_colour = vec4(colour, glow); // the bloom reads the alpha
#endif
}
