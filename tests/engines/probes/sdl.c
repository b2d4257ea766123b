// Built twice: against SDL2, and against SDL3 with -DSDL3.
#include <stdio.h>
#ifdef SDL3
#include <SDL3/SDL.h>
#else
#include <SDL.h>
#undef main
#endif

static SDL_Rect whole[1000];
static SDL_FRect floats[1000];
static int count;

#define REPORT(major, minor, patch, call, boxes)                       \
    printf("SDL%d|%d.%d.%d|" #call "|", major, major, minor, patch);   \
    for (int i = 0; i < count * count; i++)                            \
        putchar(call(&boxes[i / count], &boxes[i % count]) ? '1' : '0'); \
    puts("|")

int main(void) {
    FILE *file = fopen("boxes.txt", "r");
    double x, y, w, h;
    while (fscanf(file, "%lf %lf %lf %lf", &x, &y, &w, &h) == 4) {
        whole[count] = (SDL_Rect){x, y, w, h};
        floats[count++] = (SDL_FRect){x, y, w, h};
    }
#ifdef SDL3
    int minor = SDL_VERSIONNUM_MINOR(SDL_GetVersion());
    int patch = SDL_VERSIONNUM_MICRO(SDL_GetVersion());
    REPORT(3, minor, patch, SDL_HasRectIntersection, whole);
    REPORT(3, minor, patch, SDL_HasRectIntersectionFloat, floats);
#else
    SDL_version version;
    SDL_GetVersion(&version);
    REPORT(2, version.minor, version.patch, SDL_HasIntersection, whole);
#endif
}
