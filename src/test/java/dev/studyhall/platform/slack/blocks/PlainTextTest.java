package dev.studyhall.platform.slack.blocks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainTextTest {
    @ParameterizedTest
    @CsvSource({
        "🏆 The week in review, true",
        "⏳ Time left: 9:30, true",
        "arn:aws:s3:::bucket, false",
        "✅ What does :smile: do?, false"
    })
    void emojiAreOnUnlessSlackWouldChangeWhatSomebodyTyped(String text, boolean emoji) {
        assertThat(Text.plain(text).getEmoji()).isEqualTo(emoji);
    }
}
