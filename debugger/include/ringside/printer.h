// Prints answers as the command line does.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string_view>
#include <vector>

#include "ringside/query.h"

namespace ringside {

// Its methods throw Error if the answer cannot be written.
class Printer : public Sink {
public:
    enum class Format : uint8_t { Text, Json, Csv };

    // Messages and warnings go to `remarks`, one line each, and so does progress on a terminal.
    explicit Printer(Format format = Format::Text, std::FILE* out = stdout,
                     std::FILE* remarks = stderr);

    void on_columns(const std::vector<Column>& columns, bool is_continuation) override;
    void on_row(const Datum& row) override;
    void on_text(std::string_view lines) override;
    // Flushes the output. Call it at the end, to learn whether all was written.
    void on_pause() override;
    void on_message(std::string_view text) override;
    void on_warning(std::string_view text) override;
    bool on_progress(float done) override;

private:
    void check_output() const;

    Format format_;
    std::FILE* out_;
    std::FILE* remarks_;
    std::vector<Column> columns_;
};

}  // namespace ringside
