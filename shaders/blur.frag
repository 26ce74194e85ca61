#version 330 core
// One direction of a Gaussian blur. With GLOWING it keeps only what the alpha marks as glow.
uniform sampler2D u_picture;
uniform vec2 u_step;

in vec2 v_uv;
out vec4 f_colour;

void main() {
    vec3 sum = vec3(0.0);
    float total = 0.0;
    for (int i = -7; i <= 7; i++) {
        float weight = exp(-float(i * i) / 20.0);
        vec4 tap = texture(u_picture, v_uv + u_step * float(i));
#ifdef GLOWING
        tap.rgb *= tap.a;
#endif
        sum += tap.rgb * weight;
        total += weight;
    }
    f_colour = vec4(sum / total, 1.0);
}
