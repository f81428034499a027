package dev.studyhall.study.coach;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.domain.Member;
import dev.studyhall.domain.Refusal;
import dev.studyhall.study.Directory;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Members' time zones, by which their days are counted. */
public final class Calendars {
    private final Directory directory;

    public Calendars(Directory directory) {
        this.directory = directory;
    }

    /** Studying goes on when Slack does not answer, by UTC and without an admin's view. */
    Directory.Profile profile(Member member) {
        try {
            return directory.profile(member);
        } catch (Refusal unanswered) {
            return new Directory.Profile(null, false);
        }
    }

    ZoneId zone(Member member) {
        return requireNonNullElse(profile(member).zone(), ZoneOffset.UTC);
    }

    /** For what is stored, where a guess would be wrong for good. */
    ZoneId certainZone(Member member) {
        return requireNonNullElse(directory.profile(member).zone(), ZoneOffset.UTC);
    }
}
