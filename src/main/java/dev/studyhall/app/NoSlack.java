package dev.studyhall.app;

import dev.studyhall.platform.Directory;
import dev.studyhall.platform.FileTransfer;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.api.Upload;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Takes Slack's place on the command line, which must never need it. */
final class NoSlack implements Directory, FileTransfer {
    @Override
    public Profile profile(Member member) {
        throw absent();
    }

    @Override
    public List<String> admins(String workspace, int limit) {
        throw absent();
    }

    @Override
    public Map<String, String> names(String workspace, Set<String> members) {
        throw absent();
    }

    @Override
    public void enter(String workspace, String channel) {
        throw absent();
    }

    @Override
    public Set<String> channels(Member member) {
        throw absent();
    }

    @Override
    public byte[] download(Member member, Upload file, int limit) {
        throw absent();
    }

    @Override
    public boolean send(Member member, String name, Path file) {
        throw absent();
    }

    private static IllegalStateException absent() {
        return new IllegalStateException("The command line has no connection to Slack");
    }
}
