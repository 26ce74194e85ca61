// Three lamps and a sky, in linear light: a warm key, a cool fill and a rim.
uniform vec3 u_key; // towards the key lamp
uniform vec3 u_up;
uniform vec3 u_lamp; // the colour of the room's lamps
uniform float u_perspective;
uniform vec4 u_subject; // its centre, and one over its radius

const vec3 KEY = vec3(1.0, 0.92, 0.80) * 1.16;
const vec3 FILL = vec3(0.50, 0.62, 0.95) * 0.20;
const vec3 RIM = vec3(0.75, 0.85, 1.0) * 0.55;
const vec3 SKY = vec3(0.27, 0.28, 0.33);
const vec3 GROUND = vec3(0.085, 0.07, 0.065);
const vec3 TO_FILL = vec3(0.78, -0.10, 0.62);
const vec3 TO_LAMP = vec3(0.66, 0.50, 0.56);
const vec3 TO_RIM = vec3(0.72, 0.58, -0.38);

// What a mirror would show: a dim room, a soft box around the key lamp, a small lamp on the right, and a
// window behind the player, which lays a sheen across faces that are flat on. On a tight bevel, where the normal
// turns by `bend` within a pixel, that sheen would shrink to a hairline, so there it blurs away.
vec3 room(vec3 direction, float lit, float bend) {
    float box = smoothstep(0.35, 0.97, dot(direction, u_key));
    float lamp = smoothstep(0.965, 0.99, dot(direction, TO_LAMP)) / (1.0 + 40.0 * bend);
#if defined(METAL) // On a ball, the window would pass for a scratch.
    const float window = 0.0;
#else
    float sharp = 1.0 / (1.0 + 80.0 * bend);
    float across = abs(0.75 * direction.x - 0.66 * direction.y - 0.2) * sharp;
    float window = (1.0 - smoothstep(0.02, 0.1, across)) * sharp;
#endif
    return mix(GROUND, SKY * 1.6, smoothstep(-0.4, 0.7, dot(direction, u_up)))
        + u_lamp * (KEY * 1.7 * box * box * lit + 9.0 * lamp) + vec3(1.1, 2.2, 3.0) * window * max(direction.z, 0.0);
}

// Bright colours roll off instead of clipping.
vec3 to_display(vec3 light) {
    vec3 over = max(light - 0.75, 0.0);
    vec3 root = sqrt(min(light, 0.75) + 0.25 * over / (over + 0.25));
    return root * (1.138 - 0.138 * root); // close to the power 1 / 2.2, and far cheaper on a CPU
}

// `turn` is how far the normal turns within a pixel, and `lit` how much of the key lamp arrives.
vec3 shade(vec3 position, vec3 n, vec3 turn, vec3 albedo, float open, vec3 surface, float lit) {
    float gloss = surface.x, glow = surface.y;
    vec3 to_eye = normalize(mix(vec3(0.0, 0.0, 1.0), -position, u_perspective));
    float grazing = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
    // The key lamp is near enough to fall off across the subject.
    vec3 across = (position - u_subject.xyz) * u_subject.w;
    float key = max(dot(n, u_key), 0.0) * clamp(1.0 + 0.42 * dot(across, u_key), 0.6, 1.3);

    vec3 diffuse = KEY * key * lit + FILL * max(dot(n, TO_FILL), 0.0)
        + mix(GROUND, SKY, 0.5 + 0.5 * dot(n, u_up));
    float facing = max(dot(n, normalize(u_key + to_eye)), 0.0);
    // Where the surface turns within a pixel, a tight highlight would break into sparkles.
    float spread = 1.0 / (1.0 + 26.0 * dot(turn, turn));
    float highlight = exp((facing - 1.0) * (4.0 + 130.0 * gloss * gloss * spread)) * spread;
    // A flat face would catch it all over at once, and flash white.
    float curved = mix(0.07, 1.0, smoothstep(0.0, 0.012, length(turn)));
#if defined(PLASTIC) // A domed face is lit alike by its corners and by its pixels, at any size.
    curved = surface.z > 0.0 ? surface.z : curved;
#endif
    highlight *= curved * min(4.0 * key, 1.0) * lit;
    float fresnel = 0.025 + 0.24 * grazing * grazing * grazing * grazing;
    vec3 mirror = room(reflect(-to_eye, n), lit, length(turn));
    vec3 rim = RIM * max(dot(n, TO_RIM), 0.0) * grazing;
#if defined(FELT) // It has no gloss, and covers much of the window.
    vec3 light = albedo * (diffuse + rim);
#elif defined(METAL)
    vec3 light = albedo * (0.35 * diffuse + 0.7 * mirror + rim) + KEY * highlight * gloss;
#else
    vec3 shine = mirror * fresnel + KEY * highlight * 0.9 * gloss + 0.25 * rim * grazing;
    vec3 light = albedo * (diffuse + rim) + shine * gloss * open;
#endif
    return to_display(light + (albedo * 0.7 + 0.015) * open * glow);
}

// Premultiplied and ready to show. Glass is seen by what it mirrors, and most where it turns away.
vec4 glass(vec3 position, vec3 n, vec3 tint) {
    float edge = 1.0 - abs(n.z), height = (position.y - u_subject.y) * u_subject.w;
    float body = (0.5 * edge * edge * edge + 0.07 * edge) * (1.0 - 0.78 * smoothstep(0.9, 0.99, n.y));
    // Two tall windows on the left, and a fainter one on the right.
    vec3 off = abs(n.x - vec3(-0.66, -0.84, 0.8)) - vec3(0.075, 0.016, 0.03);
    float windows = dot(1.0 - smoothstep(0.0, 0.025, off), vec3(0.2, 0.26, 0.13));
    windows *= smoothstep(-0.42, 0.3, height) * (1.0 - smoothstep(0.05, 0.3, abs(n.y)));
    float lamp = smoothstep(0.82, 0.93, dot(n, normalize(u_key + vec3(0.3, 0.25, 1.0)))) * n.y * 0.75;
    float shine = windows + max(lamp, 0.0);
    return vec4(sqrt(tint) * body * (0.8 + 0.2 * n.y) + shine * u_lamp, 0.7 * body + shine);
}
