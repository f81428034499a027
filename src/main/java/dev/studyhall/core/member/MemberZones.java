package dev.studyhall.core.member;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** Members' time zones, by which their days are counted. */
public final class MemberZones {
    private final Directory directory;

    public MemberZones(Services services) {
        this.directory = services.directory();
    }

    /** Studying goes on when Slack does not answer, by UTC and without an admin's view. */
    public Directory.Profile profile(Member member) {
        try {
            return directory.profile(member);
        } catch (MemberException unanswered) {
            return new Directory.Profile(null, false);
        }
    }

    public ZoneId zone(Member member) {
        return requireNonNullElse(profile(member).zone(), ZoneOffset.UTC);
    }

    /** For what is stored, where a guess would be wrong for good. */
    public ZoneId certainZone(Member member) {
        return requireNonNullElse(directory.profile(member).zone(), ZoneOffset.UTC);
    }
}
