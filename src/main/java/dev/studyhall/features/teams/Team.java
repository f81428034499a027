package dev.studyhall.features.teams;

/** A team and how many are in it today. */
public record Team(long id, String name, int members) {}
