// Procedural materials. Each returns what to multiply the colour by at a point in the solid.
float lattice(vec2 cell) {
    uvec2 n = uvec2(ivec2(cell)) * uvec2(0x9E3779B1u, 0x85EBCA77u);
    uint h = n.x ^ n.y;
    h = (h ^ (h >> 15)) * 0x2C1B3C6Du;
    return float(h >> 16) / 65535.0;
}

float value_noise(vec2 p) {
    vec2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(lattice(cell), lattice(cell + vec2(1, 0)), t.x),
               mix(lattice(cell + vec2(0, 1)), lattice(cell + vec2(1, 1)), t.x), t.y);
}

// Detail finer than a pixel would shimmer, so it fades to its mean.
float fine_noise(vec2 p) {
    vec2 footprint = fwidth(p);
    return mix(value_noise(p), 0.5, smoothstep(0.6, 1.8, max(footprint.x, footprint.y)));
}

// The grain runs along x.
vec3 wood(vec3 p) {
    vec2 q = vec2(p.x, p.z + 0.7 * p.y);
    float drift = value_noise(q * vec2(0.11, 0.45));
    float years = q.y * 0.9 + 3.2 * drift;
    float ring = fract(years);
    float late = smoothstep(0.15, 0.85, ring) * (1.0 - smoothstep(0.85, 1.0, ring));
    late = mix(late, 0.42, smoothstep(0.15, 0.6, fwidth(years)));
    float fibre = fine_noise(vec2(q.x * 0.55, years * 11.0));
    float dark = 0.42 * late + 0.42 * fibre + 0.25 * drift;
    return mix(vec3(1.35, 1.35, 1.3), vec3(0.55, 0.46, 0.4), dark);
}

vec3 felt(vec3 p) {
    vec2 q = p.xz + 0.7 * p.y;
    float nap = fine_noise(mat2(0.8, 0.6, -0.6, 0.8) * q * 55.0);
    return vec3(0.8 + 0.3 * nap + 0.1 * value_noise(q * 7.0));
}

// A thin film: the hue runs round with the place and with the angle of the surface.
vec3 opal(vec3 p, vec3 normal) {
    float phase = 0.75 * (p.x + p.z) + 0.55 * normal.x - 0.7 * normal.y;
    vec3 hue = 0.5 + 0.5 * cos(6.2832 * (phase + vec3(0.0, 0.33, 0.67)));
    return 0.11 + 1.1 * hue * hue;
}

// The height of a walnut's wrinkles, from 0 in a furrow to 1, on a dome that stands on y = 0.
float walnut(vec3 p) {
    vec2 q = p.xz / (0.9 + 0.5 * p.y) * vec2(21.0, 14.0);
    q += 1.3 * sin(q.yx * vec2(0.33, 0.41) + 1.0);
    // Waves of one length from several sides cancel along winding lines, evenly spaced.
    vec4 waves = sin(q * mat4x2(1.0, 0.1, 0.62, 0.8, -0.2, 0.97, -0.8, 0.57) + vec4(0, 2, 5, 1));
    float furrow = dot(waves, vec4(0.55, 0.5, 0.35, 0.5));
    return 1.0 - 0.2 / (0.2 + furrow * furrow) * (0.72 + 0.28 * waves.z);
}

// A normal, tilted as if the surface were raised by `height`.
vec3 bumped(vec3 normal, vec3 position, float height) {
    vec3 across = dFdx(position), up = dFdy(position);
    vec3 x = cross(up, normal), y = cross(normal, across);
    float area = dot(across, x);
    return normalize(abs(area) * normal - sign(area) * (dFdx(height) * x + dFdy(height) * y));
}
