// SPDX-License-Identifier: MIT
// A benchmark's figures as a table, as Google Benchmark's JSON and as CSV.
#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "parts.h"

namespace hiplit::detail {
namespace {

constexpr int kFormatVersion = 1;

HIPLIT_PRINTF_LIKE(1) std::string format(const char* pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char* characters = nullptr;
  const int length = vasprintf(&characters, pattern, arguments);
  va_end(arguments);
  HIPASSERT_GE(length, 0);
  std::string text = characters;
  free(characters);
  return text;
}

const char* name(Timing timing) {
  constexpr const char* kNames[] = {"host", "completion", "events", "gated"};
  return kNames[static_cast<int>(timing)];
}

const std::string& fact(const Report& report, const char* key) {
  const auto has_key = [key](const auto& entry) { return entry.first == key; };
  return std::find_if(report.machine.begin(), report.machine.end(), has_key)->second;
}

double bytes_per_second(const Result& result, double seconds) {
  return static_cast<double>(result.traffic.bytes) / (seconds * result.operations);
}

// The interquartile range, as a share of the median.
double spread(const Result& result) {
  std::vector<double> sorted = times(result);
  std::sort(sorted.begin(), sorted.end());
  const size_t quarter = sorted.size() / 4;
  return (sorted[sorted.size() - 1 - quarter] - sorted[quarter]) / median(sorted);
}

std::string json_text(const std::string& text) {
  std::string quoted = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    const bool special = byte < ' ' || byte == '"' || byte == '\\';
    quoted += special ? format("\\u%04x", byte) : std::string(1, character);
  }
  return quoted + '"';
}

std::string json_members(const Facts& facts) {
  std::string members;
  for (const auto& [key, value] : facts) {
    members += (members.empty() ? "" : ",\n") + json_text(key) + ": " + json_text(value);
  }
  return members;
}

// Each repetition is the median of a run of consecutive samples, so that drift shows between them.
std::vector<Sample> repetitions_of(const Result& result, size_t most) {
  const size_t samples = result.samples.size(), count = std::min(most, samples);
  return generate(count, [&](size_t repetition) {
    const size_t first = repetition * samples / count, last = (repetition + 1) * samples / count;
    const auto median_of = [&](double Sample::*member) {
      return median(
          generate(last - first, [&](size_t i) { return result.samples[first + i].*member; }));
    };
    return Sample{median_of(&Sample::seconds), median_of(&Sample::cpu_seconds)};
  });
}

std::string json_row(const Result& result, size_t family, const char* suffix, size_t repetitions,
                     size_t iterations, Sample sample, const std::string& particulars) {
  std::string row =
      format(R"({"name": %s, "family_index": %zu, "per_family_instance_index": 0, "run_name": %s, )"
             R"("repetitions": %zu, "threads": 1, "iterations": %zu, "real_time": %.7g, )"
             R"("cpu_time": %.7g, "time_unit": "us", %s, "timing": "%s", "bytes_counted": "%s", )"
             R"("size_bytes": %zu)",
             json_text(result.name + suffix).c_str(), family, json_text(result.name).c_str(),
             repetitions, iterations, sample.seconds * 1e6, sample.cpu_seconds * 1e6,
             particulars.c_str(), name(result.timing), result.traffic.counted, result.traffic.size);
  if (result.traffic.bytes != 0 && sample.seconds > 0) {
    row += format(R"(, "bytes_per_second": %.7g)", bytes_per_second(result, sample.seconds));
  }
  return row + "}";
}

std::string json_rows(const Result& result, size_t family, size_t most_repetitions) {
  if (!result.skip_reason.empty()) {
    return json_row(result, family, "", 1, 0, {0, 0},
                    R"("run_type": "iteration", "repetition_index": 0, "skipped": true, )"
                    R"("skip_message": )" +
                        json_text(result.skip_reason));
  }
  const std::vector<Sample> repetitions = repetitions_of(result, most_repetitions);
  const size_t count = repetitions.size(), samples = result.samples.size();
  const size_t in_sample = result.streams * result.batch * result.operations;
  std::string rows;
  for (size_t i = 0; i < count; ++i) {
    const size_t iterations = ((i + 1) * samples / count - i * samples / count) * in_sample;
    rows += json_row(result, family, "", count, iterations, repetitions[i],
                     format(R"("run_type": "iteration", "repetition_index": %zu)", i)) +
            ",\n";
  }
  const double uncertainty = median_uncertainty(times(result));
  return rows + json_row(result, family, "_median", count, count, repetitions_of(result, 1)[0],
                         format(R"("run_type": "aggregate", "aggregate_name": "median", )"
                                R"("aggregate_unit": "time", "samples": %zu, "batch": %zu, )"
                                R"("streams": %zu, "stop": "%s", "spread": %.4g%s)",
                                samples, result.batch, result.streams, result.stop, spread(result),
                                uncertainty < 0
                                    ? ""
                                    : format(R"(, "uncertainty": %.4g)", uncertainty).c_str()));
}

// A leading apostrophe keeps a spreadsheet from running the text as a formula.
std::string csv_text(const std::string& text) {
  std::string quoted = text.find_first_of("=+-@\t\r") == 0 ? "\"'" : "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

bool write_and_close(FILE* file, const std::string& text) {
  if (file == nullptr) return false;
  const bool written = fwrite(text.data(), 1, text.size(), file) == text.size();
  return fclose(file) == 0 && written;
}

}  // namespace

std::string size_text(size_t bytes) {
  if (bytes % GiB == 0) return format("%zuGiB", bytes / GiB);
  if (bytes % MiB == 0) return format("%zuMiB", bytes / MiB);
  if (bytes % KiB == 0) return format("%zuKiB", bytes / KiB);
  return format("%zuB", bytes);
}

std::string as_table(const Report& report) {
  std::string table =
      format("%s on %s: %s\n", fact(report, "device").c_str(), kPlatform,
             kOnCpu ? "CPU figures, not a GPU's" : fact(report, "architecture").c_str());
  if (fact(report, "mode") == "quick")
    table += "Quick run: the data is checked, the times are rough.\n";
  int width = 0;
  for (const Result* result : report.results) width = std::max<int>(width, result->name.size());
  table += format("%-*s %12s %7s %9s %-15s %-10s %7s %s\n", width, "case", "median us", "spread",
                  "GB/s", "bytes counted", "timing", "samples", "stop");
  for (const Result* result : report.results) {
    table += format("%-*s ", width, result->name.c_str());
    if (!result->skip_reason.empty()) {
      table += "not measured: " + result->skip_reason + "\n";
      continue;
    }
    const double seconds = median(times(*result));
    const bool moves_bytes = result->traffic.bytes != 0;
    table +=
        format("%12.3f %6.1f%% %9s %-15s %-10s %7zu %s\n", seconds * 1e6, spread(*result) * 100,
               moves_bytes ? format("%.2f", bytes_per_second(*result, seconds) / 1e9).c_str() : "",
               moves_bytes ? result->traffic.counted : "", name(result->timing),
               result->samples.size(), result->stop);
  }
  return table;
}

std::string as_json(const Report& report) {
  std::string rows;
  for (size_t i = 0; i < report.results.size(); ++i) {
    rows += (i != 0 ? ",\n" : "") + json_rows(*report.results[i], i, report.repetitions);
  }
  return format(
      "{\"context\": {\n\"json_schema_version\": 1,\n\"hiplit_format\": %d,\n"
      "\"executable\": %s,\n\"num_cpus\": %ld,\n%s,\n\"environment\": {%s}},\n"
      "\"benchmarks\": [\n%s\n]}\n",
      kFormatVersion, json_text(report.executable).c_str(), sysconf(_SC_NPROCESSORS_ONLN),
      json_members(report.machine).c_str(), json_members(describe_environment()).c_str(),
      rows.c_str());
}

std::string as_csv(const Report& report) {
  std::string csv =
      "name,platform,device,median_us,spread,bytes_per_second,bytes_counted,timing,"
      "samples,stop,note\n";
  for (const Result* result : report.results) {
    csv += csv_text(result->name) + "," + kPlatform + "," + csv_text(fact(report, "device"));
    if (!result->skip_reason.empty()) {
      csv += ",,,,,,,," + csv_text(result->skip_reason) + "\n";
      continue;
    }
    const double seconds = median(times(*result));
    csv += format(
        ",%.7g,%.4g,%s,%s,%s,%zu,%s,\n", seconds * 1e6, spread(*result),
        result->traffic.bytes != 0 ? format("%.7g", bytes_per_second(*result, seconds)).c_str()
                                   : "",
        result->traffic.counted, name(result->timing), result->samples.size(), result->stop);
  }
  return csv;
}

bool write_atomically(const char* path, const std::string& text) {
  // Renaming over a link, a pipe or our own output would replace it rather than write to it.
  struct stat status = {}, output = {};
  if (stat(path, &status) == 0) {
    const bool is_output = fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == status.st_dev &&
                           output.st_ino == status.st_ino;
    if (is_output) return fputs(text.c_str(), stdout) >= 0 && fflush(stdout) == 0;
    if (!S_ISREG(status.st_mode)) return write_and_close(fopen(path, "w"), text);
  }
  char resolved[PATH_MAX];
  const char* target = realpath(path, resolved) != nullptr ? resolved : path;
  const std::string partial = format("%s.%d.partial", target, getpid());
  if (write_and_close(fopen(partial.c_str(), "w"), text) && rename(partial.c_str(), target) == 0) {
    return true;
  }
  const int error = errno;
  remove(partial.c_str());
  errno = error;
  return false;
}

}  // namespace hiplit::detail
