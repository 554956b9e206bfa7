#include "ringside/printer.h"

#include <cerrno>
#include <string>
#include <system_error>

#include "platform/process.h"
#include "text/text.h"

namespace ringside {

Printer::Printer(Format format, std::FILE* out, std::FILE* remarks)
    : format_(format), out_(out), remarks_(remarks) {
    wants_text = format == Format::Text;
    wants_rows = !wants_text;
    wants_progress = platform::is_terminal(remarks);
}

void Printer::on_columns(const std::vector<Column>& columns, bool is_continuation) {
    columns_ = columns;
    if (format_ == Format::Csv && !is_continuation) on_text(csv_header(columns));
}

void Printer::on_row(const Datum& row) {
    on_text(format_ == Format::Csv ? csv_line(columns_, row) : row.json());
}

void Printer::on_text(std::string_view lines) {
    if (!lines.empty()) std::fwrite(lines.data(), 1, lines.size(), out_);
    std::fputc('\n', out_);
    check_output();
}

void Printer::on_pause() {
    std::fflush(out_);
    check_output();
}

void Printer::on_message(std::string_view text) {
    std::fflush(out_);
    std::fprintf(remarks_, "ringside: %s\n", printable(text).c_str());
}

void Printer::on_warning(std::string_view text) { on_message("warning: " + std::string(text)); }

// It leaves the cursor at its start, so that whatever is printed next covers it.
bool Printer::on_progress(float done) {
    done < 1 ? std::fprintf(remarks_, "%3.0f%%\r", 100 * done) : std::fputs("    \r", remarks_);
    return true;
}

void Printer::check_output() const {
    if (!std::ferror(out_)) return;
    throw Error("cannot write the output: " + std::generic_category().message(errno));
}

}  // namespace ringside
