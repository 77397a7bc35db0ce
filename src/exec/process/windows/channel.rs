//! The two named pipes between banrye and a runner.

use std::cell::Cell;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::os::windows::io::FromRawHandle;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{ptr, thread};

use windows_sys::Win32::Foundation::{ERROR_PIPE_LISTENING, INVALID_HANDLE_VALUE};
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS};

const BUFFER_BYTES: u32 = 64 << 10;

pub struct Channel {
    requests: File,
    /// From a thread, since a read from a pipe takes no time-out.
    replies: Receiver<Vec<u8>>,
    /// Whether a runner may still come and open its end.
    expecting: Arc<AtomicBool>,
    open: Cell<bool>,
}

impl Channel {
    pub fn open(command: &mut Command) -> io::Result<Self> {
        let requests = named_pipe(command, "BANRYE_REQUESTS")?;
        let mut pipe = named_pipe(command, "BANRYE_REPLIES")?;
        let expecting = Arc::new(AtomicBool::new(true));
        let (sender, replies) = mpsc::sync_channel(4);
        let still_expecting = Arc::clone(&expecting);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1024];
            loop {
                let expected = still_expecting.load(Ordering::Relaxed);
                let unopened = Some(ERROR_PIPE_LISTENING as i32);
                match pipe.read(&mut buffer) {
                    Ok(count @ 1..) if sender.send(buffer[..count].to_vec()).is_ok() => {}
                    Err(error) if expected && error.raw_os_error() == unopened => {
                        thread::sleep(Duration::from_millis(1));
                    }
                    _ => return,
                }
            }
        })?;
        Ok(Self { requests, replies, expecting, open: Cell::new(true) })
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.requests.write_all(bytes)
    }

    pub fn hear(&self, patience: Duration, heard: &mut Vec<u8>) -> bool {
        let received = self.replies.recv_timeout(patience);
        self.open.set(received != Err(RecvTimeoutError::Disconnected));
        received.map(|bytes| heard.extend(bytes)).is_ok()
    }

    pub fn is_open(&self) -> bool {
        self.open.get()
    }

    pub fn stop_expecting(&self) {
        self.expecting.store(false, Ordering::Relaxed);
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.stop_expecting();
    }
}

/// A new pipe, whose path the command finds in `variable`.
fn named_pipe(command: &mut Command, variable: &str) -> io::Result<File> {
    let unique = RandomState::new().hash_one(variable);
    let path = format!(r"\\.\pipe\banrye-{}-{unique:x}", std::process::id());
    command.env(variable, &path);
    let path: Vec<u16> = path.encode_utf16().chain([0]).collect();
    let access = PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE;
    let (mode, size) = (PIPE_REJECT_REMOTE_CLIENTS, BUFFER_BYTES);
    // SAFETY: the path ends with a zero, and the new handle has no other owner.
    unsafe {
        match CreateNamedPipeW(path.as_ptr(), access, mode, 1, size, size, 0, ptr::null()) {
            INVALID_HANDLE_VALUE => Err(io::Error::last_os_error()),
            pipe => Ok(File::from_raw_handle(pipe)),
        }
    }
}
