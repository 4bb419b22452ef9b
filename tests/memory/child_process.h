// SPDX-License-Identifier: MIT
// A second process for the tests of sharing, and a channel to it.
#pragma once

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "test_common.h"

namespace hiplit {

class ChildProcess {
 public:
  // Runs `body(channel)` in a new process. HIP does not survive a fork, so this must come before
  // the first HIP call.
  template <typename Body>
  explicit ChildProcess(Body body) {
    int ends[2];
    HIPASSERT_EQ(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends), 0);
    child_ = fork();
    HIPASSERT_GE(child_, 0);
    const bool in_child = child_ == 0;
    channel_ = ends[in_child];
    close(ends[!in_child]);
    if (in_child) {
      body(*this);
      _Exit(EXIT_SUCCESS);
    }
  }

  // Sends a value, and with it a file descriptor if one is given.
  template <typename T>
  void send(T value, int descriptor = -1) const {
    Message message(&value, sizeof value);
    if (descriptor < 0) {
      message.header.msg_controllen = 0;
    } else {
      cmsghdr* rights = CMSG_FIRSTHDR(&message.header);
      rights->cmsg_level = SOL_SOCKET;
      rights->cmsg_type = SCM_RIGHTS;
      rights->cmsg_len = CMSG_LEN(sizeof descriptor);
      memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
    }
    HIPASSERT_EQ(sendmsg(channel_, &message.header, MSG_NOSIGNAL), sizeof value);
  }

  template <typename T>
  T receive(int* descriptor = nullptr) const {
    T value = {};
    Message message(&value, sizeof value);
    const ssize_t received = recvmsg(channel_, &message.header, 0);
    // The parent has skipped or failed, and has said why.
    if (received == 0 && child_ == 0) _Exit(EXIT_FAILURE);
    HIPASSERT_EQ(received, sizeof value);
    if (descriptor != nullptr) {
      const cmsghdr* rights = CMSG_FIRSTHDR(&message.header);
      if (rights == nullptr) failed("the message carries no file descriptor");
      memcpy(descriptor, CMSG_DATA(rights), sizeof *descriptor);
    }
    return value;
  }

  // Waits for the child, all of whose checks must have held.
  void join() const {
    int child_status = -1;
    HIPASSERT_EQ(waitpid(child_, &child_status, 0), child_);
    HIPASSERT_EQ(child_status, 0);
  }

 private:
  struct Message {
    Message(void* data, size_t bytes) : payload{data, bytes} {
      header.msg_iov = &payload;
      header.msg_iovlen = 1;
      header.msg_control = control;
      header.msg_controllen = sizeof control;
    }
    iovec payload;
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    msghdr header = {};
  };

  pid_t child_;
  int channel_;
};

}  // namespace hiplit
