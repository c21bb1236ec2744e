#include "hanoi/engines/forward/checkpoint/checkpoint_parts.hpp"

#include <bit>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <span>
#include <vector>

#include "hanoi/core/errors.hpp"
#include "hanoi/io/files/files.hpp"
#include "hanoi/io/files/sha256.hpp"

namespace hanoi::forward {
namespace {

enum class Kind : std::uint64_t { layers = 1, targets, previous, current, unread, log };

/// A file is a row of sections, each of them this heading and then its records.
struct Section {
  Kind kind;
  std::uint64_t depth;
  std::uint64_t records;
};

class PartWriter {
 public:
  explicit PartWriter(const std::string& path) : file_(path) {}

  template <class Record>
  void write(const Record* records, std::size_t count = 1) {
    const std::string_view bytes(reinterpret_cast<const char*>(records), count * sizeof(Record));
    file_.write(bytes);
    checksum_.add(bytes);
  }

  void begin(const Section& section) { write(&section); }

  std::string finish() {
    file_.commit();
    return checksum_.finish();
  }

 private:
  AtomicFile file_;
  Sha256 checksum_;
};

void write_layer(PartWriter& out, Kind kind, Layer& layer, const Geometry& geometry) {
  BlockReader cells(layer.cells);
  for (std::size_t block = 0; block < layer.heads.blocks(); ++block) {
    const auto heads = layer.heads.block<PageHead>(block);
    out.begin({kind, 0, heads.size()});
    for (const PageHead& head : heads) {
      const std::size_t bytes = std::popcount(head.cell_set) * geometry.cell_bytes();
      out.write(&head);
      out.write(cells.take<std::byte>(bytes), bytes);
    }
  }
}

void write_messages(PartWriter& out, const BlockList& messages, const Geometry& geometry) {
  for (std::size_t block = 0; block < messages.blocks(); ++block) {
    const auto bytes = messages.block(block);
    out.begin({Kind::unread, 0, bytes.size() / geometry.message_bytes()});
    out.write(bytes.data(), bytes.size());
  }
}

void write_log(PartWriter& out, const Log& log, const Geometry& geometry) {
  for (const Log::Run& run : log.runs) {
    out.begin({Kind::log, run.depth, run.end - run.begin});
    for (std::uint64_t index = run.begin; index < run.end; ++index) {
      out.write(log.message(index, geometry.message_bytes()), geometry.message_bytes());
    }
  }
}

std::ifstream open_part(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw InputError(path + " cannot be read: " + std::strerror(errno));
  }
  return file;
}

class PartReader {
 public:
  PartReader(const std::string& path, Sweep& sweep) : path_(path), sweep_(sweep) {}

  void read_sections() {
    while (file_.peek() != std::ifstream::traits_type::eof()) {
      const auto section = read<Section>();
      for (std::uint64_t record = 0; record < section.records; ++record) {
        read_record(section);
      }
    }
  }

 private:
  void require(bool sound) const {
    if (!sound) {
      throw InputError(path_ + " is damaged: it does not follow the format");
    }
  }

  std::span<const std::byte> read_bytes(std::size_t count) {
    buffer_.resize(count);
    require(file_.read(reinterpret_cast<char*>(buffer_.data()), std::ssize(buffer_)).good());
    return buffer_;
  }

  template <class Record>
  Record read() {
    Record record;
    std::memcpy(&record, read_bytes(sizeof record).data(), sizeof record);
    return record;
  }

  void read_record(const Section& section) {
    switch (section.kind) {
      case Kind::layers:
        return sweep_.add_layer(read<std::uint64_t>());
      case Kind::targets:
        sweep_.target_depth = section.depth;
        return sweep_.targets.push_back(read<Piles>());
      case Kind::previous:
        return read_page(&Shard::previous);
      case Kind::current:
        return read_page(&Shard::current);
      case Kind::unread:
      case Kind::log:
        return read_message(section);
    }
    require(false);
  }

  void read_page(Layer Shard::*which) {
    const auto head = read<PageHead>();
    require(head.cell_set != 0 && head.cell_set >> (geometry_.cells - 1) <= 1 &&
            geometry_.pair_part(head.address) == 0);
    const auto cells = read_bytes(std::popcount(head.cell_set) * geometry_.cell_bytes());
    if (sweep_.sharding.owns(head.address)) {
      Layer& layer = sweep_.shard_at(head.address).*which;
      layer.heads.append(head, sweep_.cache());
      layer.cells.append_bytes(cells, sweep_.cache());
    }
  }

  void read_message(const Section& section) {
    const auto message = read_bytes(geometry_.message_bytes());
    const std::uint64_t address = address_in(message);
    require(geometry_.pair_part(address) < geometry_.pairs);
    if (!sweep_.sharding.owns(address)) {
      return;
    }
    if (section.kind == Kind::unread) {
      sweep_.inbox.front()[sweep_.sharding.shard_of(address)].append_bytes(message, sweep_.cache());
    } else {
      Log& log = sweep_.shard_at(address).log;
      log.messages.append_bytes(message, sweep_.cache());
      log.count(section.depth);
    }
  }

  const std::string& path_;
  Sweep& sweep_;
  std::ifstream file_ = open_part(path_);
  const Geometry& geometry_ = sweep_.space.geometry();
  std::vector<std::byte> buffer_;
};

}  // namespace

std::string write_shared_part(const std::string& path, const Sweep& sweep) {
  PartWriter out(path);
  out.begin({Kind::layers, 0, sweep.layers.size()});
  out.write(sweep.layers.data(), sweep.layers.size());
  out.begin({Kind::targets, sweep.target_depth.value_or(0), sweep.targets.size()});
  out.write(sweep.targets.data(), sweep.targets.size());
  return out.finish();
}

std::string write_rank_part(const std::string& path, Sweep& sweep) {
  const Geometry& geometry = sweep.space.geometry();
  PartWriter out(path);
  for (std::size_t number = 0; number < sweep.shards.size(); ++number) {
    Shard& shard = sweep.shards[number];
    write_layer(out, Kind::previous, shard.previous, geometry);
    write_layer(out, Kind::current, shard.current, geometry);
    for (const MessageLists& lists : sweep.inbox) {
      write_messages(out, lists[number], geometry);
    }
    write_log(out, shard.log, geometry);
  }
  return out.finish();
}

void require_checksum(const std::string& path, const std::string& checksum) {
  std::ifstream file = open_part(path);
  Sha256 found;
  std::vector<char> piece(block_bytes);
  while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    found.add({piece.data(), static_cast<std::size_t>(file.gcount())});
  }
  if (found.finish() != checksum) {
    throw InputError(path + " is damaged: its checksum differs from the manifest's");
  }
}

std::uint64_t count_saved_layers(const std::string& shared_part) {
  Section layers{};
  open_part(shared_part).read(reinterpret_cast<char*>(&layers), sizeof layers);
  return layers.records;
}

void read_part(const std::string& path, Sweep& sweep) {
  PartReader(path, sweep).read_sections();
}

}  // namespace hanoi::forward
