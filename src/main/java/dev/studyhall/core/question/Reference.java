package dev.studyhall.core.question;

public record Reference(String title, String url) {}
