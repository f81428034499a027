package dev.studyhall.domain;

/** A picture that belongs to a stem. Its address is https; {@code alt} is what a screen reader says. */
public record Image(String url, String alt) {}
