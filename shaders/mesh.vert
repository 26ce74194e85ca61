#version 330 core
// An instance of a mesh. Lighting happens in view space, so the lamps follow the camera.
uniform mat4 u_clip;
uniform mat4 u_view;
uniform mat4 u_shadow;

in vec3 a_position;
in vec3 a_normal;
in vec4 a_paint;
in mat4 i_pose;
in vec4 i_colour;  // linear colour, opacity
in vec4 i_surface; // gloss, glow, fineness of the grain or a plastic's dome, depth of cast shadows

#ifdef BY_CORNER
#include "lighting.glsl"
noperspective out vec3 v_colour;
#else
out vec3 v_position;
centroid out vec3 v_normal;
centroid out vec4 v_albedo; // colour, and how open to the light
#endif
flat out vec4 v_surface; // gloss, glow, grain or dome, opacity
#ifndef PLASTIC
out vec3 v_solid;
#endif
#ifdef SHADOWS
out vec3 v_shadow;
flat out float v_shadowing;
#endif

void main() {
    vec4 world = i_pose * vec4(a_position, 1.0);
    mat3 axes = mat3(i_pose);
    vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    vec3 normal = normalize(axes * (a_normal / stretch));

    vec3 position = (u_view * world).xyz, n = mat3(u_view) * normal;
    // Dark paint stands for a crevice or a dark corner, which reflects less as well.
    float open = 1.0 - a_paint.a * (1.0 - min(dot(a_paint.rgb, vec3(8.0)), 1.0));
    vec4 albedo = vec4(mix(i_colour.rgb, a_paint.rgb, a_paint.a), open * open);
#ifdef BY_CORNER
    v_colour = shade(position, n, vec3(0.0), albedo.rgb, albedo.a, i_surface.xyz, 1.0);
#else
    v_position = position;
    v_normal = n;
    v_albedo = albedo;
#endif
    v_surface = vec4(i_surface.xyz, i_colour.a);
#ifndef PLASTIC
    v_solid = a_position * sqrt(stretch) * i_surface.z; // the grain moves with the piece
#endif
#ifdef SHADOWS
    // Stepping out along the normal keeps a surface from shading itself.
    float texel = 0.006 / length(vec3(u_shadow[0][0], u_shadow[1][0], u_shadow[2][0]));
    v_shadow = (u_shadow * vec4(world.xyz + normal * texel, 1.0)).xyz * 0.5 + 0.5;
    v_shadowing = i_surface.w;
#endif
    gl_Position = u_clip * world;
}
