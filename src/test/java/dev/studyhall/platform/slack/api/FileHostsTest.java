package dev.studyhall.platform.slack.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Only compares addresses: nothing is sent. */
class FileHostsTest {
    @ParameterizedTest
    @CsvSource({
        "https://files.slack.com/files-pri/T1-F1/a.csv, true",
        "https://files-origin.slack.com/files-pri/T1-F1/a.csv, true",
        "http://files-origin.slack.com/a.csv, false",
        "https://files-origin.slack.com.example.com/a.csv, false"
    })
    void theTokenGoesOnlyToSlacksFileHostsOverHttps(String address, boolean trusted) {
        try (SlackApi api = new SlackApi("http://127.0.0.1/api/", null)) {
            assertThat(api.trusts(address, SlackFiles.FILE_HOSTS)).isEqualTo(trusted);
        }
    }
}
