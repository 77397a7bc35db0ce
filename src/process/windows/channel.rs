//! The two named pipes between banrye and a runner.

use std::cell::Cell;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::os::windows::io::FromRawHandle;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{ptr, thread};

use windows_sys::Win32::Foundation::{ERROR_PIPE_LISTENING, INVALID_HANDLE_VALUE};
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_DUPLEX};
use windows_sys::Win32::System::Pipes::{CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS};

const BUFFER_BYTES: u32 = 64 << 10;

pub struct Channel {
    /// Each pipe has a thread, since a read or a write takes no time-out. A dead runner frees it.
    requests: Sender<Arc<String>>,
    replies: Receiver<Vec<u8>>,
    /// Whether a runner may still come and open its end.
    expecting: Arc<AtomicBool>,
    open: Cell<bool>,
}

impl Channel {
    pub fn open(command: &mut Command) -> io::Result<Self> {
        let mut pipe = named_pipe(command, "BANRYE_REQUESTS")?;
        let (requests, unsent) = mpsc::channel::<Arc<String>>();
        thread::Builder::new().spawn(move || {
            for request in unsent {
                let mut pieces = request.as_bytes().chunks(BUFFER_BYTES as usize);
                let _ = pieces.try_for_each(|piece| pipe.write_all(piece));
            }
        })?;
        let mut pipe = named_pipe(command, "BANRYE_REPLIES")?;
        let expecting = Arc::new(AtomicBool::new(true));
        let (sender, replies) = mpsc::sync_channel(4);
        let still_expecting = Arc::clone(&expecting);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; BUFFER_BYTES as usize];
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

    pub fn send(&self, request: Arc<String>) {
        let _ = self.requests.send(request);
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
