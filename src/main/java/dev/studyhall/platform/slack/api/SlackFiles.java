package dev.studyhall.platform.slack.api;

import static java.util.Objects.requireNonNull;

import com.slack.api.methods.Methods;
import com.slack.api.methods.request.files.FilesCompleteUploadExternalRequest.FileDetails;
import com.slack.api.methods.response.files.FilesGetUploadURLExternalResponse;
import dev.studyhall.platform.FileTransfer;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Fetches members' files from Slack, and hands them ours. */
public final class SlackFiles implements FileTransfer {
    private static final Logger LOG = LoggerFactory.getLogger(SlackFiles.class);
    /** Enterprise Grid redirects a download to its origin. */
    static final Set<String> FILE_HOSTS =
            Set.of("files.slack.com", "files-origin.slack.com", "files.slack-gov.com", "files-origin.slack-gov.com");

    private static final int MAX_REDIRECTS = 3;
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final WorkspaceApi api;

    /** Follows no redirect by itself, so the token goes only to hosts that were checked. */
    private final OkHttpClient http;

    public SlackFiles(WorkspaceApi api) {
        this.api = api;
        this.http = api.connection()
                .http()
                .newBuilder()
                .followRedirects(false)
                .followSslRedirects(false)
                .callTimeout(TIMEOUT)
                .build();
    }

    @Override
    public byte[] download(Member member, Upload file, int limit) {
        if (!api.connection().trusts(file.url(), FILE_HOSTS)) {
            throw new MemberException(
                    "That file is not stored by Slack itself, so I did not fetch it. Download it, then attach the copy.");
        }
        // Read afresh, because a download does not say when its token is out of date.
        Credentials.Bot bot = api.credentials().reread(member.workspace()).orElseThrow(SlackFiles::unfetched);
        try (Response response = get(file.url(), bot.token())) {
            if (response.code() >= 500 || response.code() == 429) {
                throw unfetched();
            }
            if (response.code() == 404) {
                throw new MemberException("Slack no longer has that file, so nothing was imported. Attach it again.");
            }
            byte[] bytes = requireNonNull(response.body()).byteStream().readNBytes(limit + 1);
            /* Without the right to read it, Slack sends its sign-in page and calls that a success. */
            boolean page = String.valueOf(response.header("Content-Type")).startsWith("text/html")
                    && bytes.length != file.size();
            if (!response.isSuccessful() || page) {
                throw new MemberException(
                        "Slack would not give me that file. Paste its text instead, and ask whoever runs Studyhall to run `studyhall doctor`.");
            }
            return bytes;
        } catch (IOException lost) {
            throw unfetched();
        }
    }

    @Override
    public boolean send(Member member, String name, Path file) {
        String channel = api.directChannel(member.workspace(), member.id()).ok().orElse(null);
        if (channel == null) {
            return false;
        }
        Result<?> shared = share(
                member.workspace(),
                channel,
                null,
                name,
                name,
                null,
                RequestBody.create(file.toFile(), null),
                file.toFile().length());
        if (shared instanceof Result.Failed<?> failed && failed.kind() == Result.Kind.UNCERTAIN) {
            throw new MemberException(
                    "Slack did not confirm the file. Look in your direct messages with me, and try again if it is not there.");
        }
        return shared.ok().isPresent();
    }

    /** One attempt. Only its last step shows the file, so only that one can be uncertain. */
    Result<?> share(
            String workspace,
            String channel,
            @Nullable String threadTs,
            String name,
            String title,
            @Nullable String altText,
            RequestBody body,
            long length) {
        Result<FilesGetUploadURLExternalResponse> slot = api.call(
                workspace,
                Methods.FILES_GET_UPLOAD_URL_EXTERNAL,
                slack -> slack.filesGetUploadURLExternal(request ->
                        request.filename(name).length(Math.toIntExact(length)).altTxt(altText)));
        FilesGetUploadURLExternalResponse place = slot.ok().orElse(null);
        if (place == null
                || !api.connection().trusts(place.getUploadUrl(), FILE_HOSTS)
                || !put(place.getUploadUrl(), body)) {
            String error = place == null ? slot.failure().error() : "the file was not taken";
            LOG.warn("An upload failed: {}", error);
            return new Result.Failed<>(Result.Kind.NOT_DONE, error, Duration.ZERO);
        }
        FileDetails details =
                FileDetails.builder().id(place.getFileId()).title(title).build();
        return api.call(
                workspace,
                Methods.FILES_COMPLETE_UPLOAD_EXTERNAL,
                slack -> slack.filesCompleteUploadExternal(request ->
                        request.files(List.of(details)).channelId(channel).threadTs(threadTs)));
    }

    /** A redirect that leaves Slack's file hosts, or is one too many, is returned as it came. */
    private Response get(String url, String token) throws IOException {
        Request.Builder request = new Request.Builder().url(url).header("Authorization", "Bearer " + token);
        for (int redirects = 0; ; redirects++) {
            Response response = http.newCall(request.build()).execute();
            String location = response.isRedirect() ? response.header("Location") : null;
            HttpUrl next = location == null ? null : response.request().url().resolve(location);
            if (next == null || redirects == MAX_REDIRECTS || !api.connection().trusts(next.toString(), FILE_HOSTS)) {
                return response;
            }
            response.close();
            request.url(next);
        }
    }

    private boolean put(String url, RequestBody body) {
        try (Response response =
                http.newCall(new Request.Builder().url(url).post(body).build()).execute()) {
            return response.isSuccessful();
        } catch (IOException lost) {
            return false;
        }
    }

    private static MemberException unfetched() {
        return new MemberException(
                "I could not fetch that file from Slack, and nothing was imported. Try `/quiz import` again in a moment.");
    }
}
