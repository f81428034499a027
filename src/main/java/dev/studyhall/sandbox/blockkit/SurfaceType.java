package dev.studyhall.sandbox.blockkit;

enum SurfaceType {
    MESSAGE,
    MODAL,
    HOME
}
