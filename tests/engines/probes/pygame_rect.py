import pygame

with open("boxes.txt") as lines:
    boxes = [pygame.Rect(*(int(float(word)) for word in line.split())) for line in lines]


def answers(call):
    return "".join(str(int(call(a, b))) for a in boxes for b in boxes)


print(
    f"pygame|{pygame.version.ver}|Rect.colliderect, contains"
    f"|{answers(pygame.Rect.colliderect)}|{answers(pygame.Rect.contains)}"
)
